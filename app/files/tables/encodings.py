"""The encodings that tables are commonly saved in."""

from ...model.support.translation import tr


def common_encodings() -> dict[str, str]:
    """Each of Python's names, with the one that people know it by."""
    return {
        "utf-8": "UTF-8",
        "utf-16": "UTF-16",
        "cp1252": tr("Western (Windows-1252)"),
        "mac-roman": tr("Western (Mac)"),
        "cp850": tr("Western (DOS)"),
        "cp1250": tr("Central European (Windows-1250)"),
        "iso8859-2": tr("Central European (ISO 8859-2)"),
        "cp1257": tr("Baltic (Windows-1257)"),
        "cp1251": tr("Cyrillic (Windows-1251)"),
        "koi8-r": tr("Cyrillic (KOI8-R)"),
        "cp866": tr("Cyrillic (DOS)"),
        "cp1253": tr("Greek (Windows-1253)"),
        "cp1254": tr("Turkish (Windows-1254)"),
        "cp1255": tr("Hebrew (Windows-1255)"),
        "cp1256": tr("Arabic (Windows-1256)"),
        "cp874": tr("Thai (Windows-874)"),
        "cp1258": tr("Vietnamese (Windows-1258)"),
        "gb18030": tr("Simplified Chinese (GBK)"),
        "cp950": tr("Traditional Chinese (Big5)"),
        "cp932": tr("Japanese (Shift-JIS)"),
        "euc-jp": tr("Japanese (EUC-JP)"),
        "cp949": tr("Korean (EUC-KR)"),
    }
