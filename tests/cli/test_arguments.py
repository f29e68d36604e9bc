"""A command hands its options to its function by name, so the two must agree."""

import inspect
from importlib import import_module

import pytest

import pinewilt
from pinewilt.cli.options import keywords


@pytest.mark.parametrize("name", pinewilt.__all__)
def test_a_command_has_its_functions_arguments_and_defaults(name):
    command = inspect.signature(getattr(import_module(f"pinewilt.cli.{name}"), name)).parameters
    function = inspect.signature(getattr(pinewilt, name)).parameters
    assert command.keys() - {"as_json"} == function.keys()
    assert [key for key in function if command[key].default not in (None, function[key].default)] == []
    assert all(command[key].default is each.empty for key, each in function.items() if each.default is each.empty)


def test_numbers_are_parsed_and_what_was_not_given_is_left_out():
    options = {"bands": "3,2,1", "datum_shift": "1.5,-2,0", "seed": 0, "export": None, "as_json": True}
    assert keywords(options) == {"bands": [3, 2, 1], "datum_shift": [1.5, -2, 0], "seed": 0}
