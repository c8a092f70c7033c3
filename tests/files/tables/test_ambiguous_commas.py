import pytest

from logitlab.files.tables import choose, read_table, to_dataset
from logitlab.model.support.errors import InputError

ROWS = b"0,5 yes\n1,5 no\n2,25 yes\n3,5 no\n0,75 no\n"


def test_a_comma_that_could_be_either_is_refused():
    with pytest.raises(InputError, match="decimals or separate columns"):
        read_table(ROWS)


@pytest.mark.parametrize(
    ("header", "first"), [(b"hours passed\n", 0.5), (b"floor,kind\n", 0)], ids=["space", "comma"]
)
def test_a_header_settles_it(header, first):
    table = read_table(header + ROWS)
    assert to_dataset(table, choose(table)).dataset.x[0, 0] == first
