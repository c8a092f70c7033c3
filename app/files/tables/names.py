"""What a column's name says about it."""

import re

from .table import Table

# Each pattern is for the whole name, as lower-case words.
LABEL = re.compile(r"label|class|target|outcome|标签|类别|分类")
LIKELY_LABEL = re.compile(
    r"y|response|result|species|diagnosis|survived|default|admit(ted)?|churn|attrition|left"
    r"|结果|是否.+"
)
SEX = re.compile(r"sex|gender|(fe)?male|性别")
ID = re.compile(
    r"(.* )?(id|identifier|uuid|no|nr)|id .*|.*(编号|序号|学号)"
    r"|#|index|idx|obs|row ?(names?|num|number)?|unnamed 0"
)
SERIAL_NUMBER = re.compile(r".*(number| num| code| key)")
PERSON = re.compile(r"subject|individual|participant|respondent|patient|person|case")
DATE = re.compile(r"(.* )?(date|datetime|timestamp|year)|日期|年份")
COUNT = re.compile(r"n|counts?|freqs?|frequency|frequencies|频数|人数")
TRIALS = re.compile(r"n|m|(n |num |number (of )?)?(trials|cases|total|tested|exposed)|size|总数")


def is_named(table: Table, k: int, pattern: re.Pattern[str]) -> bool:
    return pattern.fullmatch(plain_name(table, k)) is not None


def plain_name(table: Table, k: int) -> str:
    """The name as lower-case words: PassengerId and passenger_id are both "passenger id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[_.:\-]", " ", table.names[k])
    return " ".join(spaced.lower().split())
