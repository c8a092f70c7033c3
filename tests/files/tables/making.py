"""Small tables in every format."""

import io

import numpy as np
import pandas as pd
import pyreadstat
from scipy.io import savemat

from logitlab.files.sources import Selection, load_source

RANDOM = np.random.default_rng(1)
X = RANDOM.uniform(-9, 9, (30, 2)).round(2)
Y = RANDOM.integers(2, size=30)


def opened(path, content=None, **options):
    """The data, and what the command line says about it."""
    if content is not None:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    told = []
    document = load_source(str(path), selection=Selection(**options), tell=told.append)
    return document.current.experiment.data, told[0]


def csv(**columns):
    return pd.DataFrame(columns).to_csv(index=False)


def saved(save, *arrays, **named):
    save(stream := io.BytesIO(), *arrays, **named)
    return stream.getvalue()


def matlab(**variables):
    return saved(savemat, variables)


def labelled(path, labels, **columns):
    write = pyreadstat.write_sav if path.suffix == ".sav" else pyreadstat.write_dta
    write(pd.DataFrame(columns), str(path), variable_value_labels=labels)
    return path.read_bytes()


def arff():
    header = "% By Ann, Bo, Cy\n@RELATION my exam\n\n@attribute\t'first mark'\tinteger [-9, 9]\n"
    header += "@attribute b real\n@attribute passed {yes, no}\n@data\n% rows\n"
    rows = zip(X, Y, strict=True)
    return (header + "".join(f"{a}, {b}, {('no', 'yes')[y]}\n" for (a, b), y in rows)).encode()


def libsvm():
    rows = zip(X, Y, strict=True)
    return "".join(f"{2 * y - 1:+} 1:{a} 2:{b}\n" for (a, b), y in rows).encode()
