"""Options of the commands that read a label file."""

from typing import Annotated

from typer import Option

Field = Annotated[str | None, Option(metavar="NAME", help="The attribute that holds the class. By default `stage`.")]
Classes = Annotated[str | None, Option(metavar="A=B,...", help="The class of each label: 0=healthy,1=early.")]
LabelsCrs = Annotated[str | None, Option(metavar="CRS", help="CRS of a label file that has none or a wrong one.")]
Layer = Annotated[str | None, Option(metavar="NAME", help="The label file's layer or sheet, if it has several.")]
Encoding = Annotated[str | None, Option(metavar="NAME", help="Of label files that are not UTF-8: gbk.")]
