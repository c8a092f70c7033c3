"""What the built-in sets and their columns mean, and what they are called."""

from ..support.translation import tr
from .dataset import Dataset


def translated(data: Dataset, name: str) -> str:
    """The name of a column, a class or the label, for the screen. The user's own stay as typed."""
    is_ours = data.origin == "builtin" and name not in (*data.names.classes, *data.names.columns)
    return tr(name) if is_ours else name


def about_set(label: str) -> str:
    """A built-in set is known by its label, which a choice of its columns or classes keeps."""
    return {
        "species": tr("Flowers of three species of iris, measured in centimetres."),
        "cultivar": tr("Chemical analyses of Italian wines made from three varieties of grape."),
        "diagnosis": tr(
            "Cell nuclei from breast tumours, outlined under a microscope. Each of ten "
            "measurements comes as its mean, its standard error and its worst."
        ),
    }.get(label, "")


def about_column(name: str) -> str:
    """Empty for a name that no built-in set has."""
    for measurement, meaning in _nucleus().items():
        forms = {
            f"mean {measurement}": tr("{meaning}, averaged over the nuclei", meaning=meaning),
            f"{measurement} error": tr(
                "{meaning}: the standard error of its mean", meaning=meaning
            ),
            f"worst {measurement}": tr("{meaning}: the mean of the three largest", meaning=meaning),
        }
        if name in forms:
            return forms[name]
    return (_flower() | _wine()).get(name, "")


def _flower() -> dict[str, str]:
    return {
        "sepal length (cm)": tr(
            "Length of a sepal, one of the outer, drooping parts of the flower"
        ),
        "sepal width (cm)": tr("Width of a sepal, one of the outer, drooping parts of the flower"),
        "petal length (cm)": tr("Length of a petal, one of the inner, upright parts"),
        "petal width (cm)": tr("Width of a petal, one of the inner, upright parts"),
    }


def _wine() -> dict[str, str]:
    return {
        "alcohol": tr("Alcohol, in per cent by volume"),
        "malic_acid": tr("The acid that tastes of green apples"),
        "ash": tr("Minerals left when the wine is dried and burnt"),
        "alcalinity_of_ash": tr("How much acid that ash can neutralise"),
        "magnesium": tr("Magnesium, a mineral taken up from the soil"),
        "total_phenols": tr("All the phenols, which give colour and bitterness"),
        "flavanoids": tr("The phenols that come mostly from skins and seeds"),
        "nonflavanoid_phenols": tr("The phenols that come mostly from the pulp"),
        "proanthocyanins": tr("Tannins, which make the mouth feel dry"),
        "color_intensity": tr("How deep the colour is"),
        "hue": tr("The shade, from purple (low) to orange (high)"),
        "od280/od315_of_diluted_wines": tr(
            "Ultraviolet light absorbed at 280 nm, divided by that at 315 nm"
        ),
        "proline": tr("The commonest amino acid in wine"),
    }


def _nucleus() -> dict[str, str]:
    return {
        "radius": tr("Distance from a nucleus's centre to its outline"),
        "texture": tr("Spread of the grey levels inside a nucleus"),
        "perimeter": tr("Length of a nucleus's outline"),
        "area": tr("Area inside a nucleus's outline"),
        "smoothness": tr("Local changes in radius (higher is rougher)"),
        "compactness": tr("Squared perimeter relative to area (lowest for a circle)"),
        "concavity": tr("Depth of the dents in the outline"),
        "concave points": tr("How much of the outline lies in dents"),
        "symmetry": tr("Mismatch between the two halves (higher is more lopsided)"),
        "fractal dimension": tr("How ragged the outline is"),
    }
