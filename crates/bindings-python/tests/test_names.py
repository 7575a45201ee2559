"""names.txt has every public name. A released one stays for ever; a new one is added by choice."""

import inspect
from pathlib import Path

import checkers_jackaroo


def described(name, value):
    if not (inspect.isfunction(value) or inspect.ismethod(value)):
        return name
    parameters = inspect.signature(value).parameters.values()
    return f"{name}({','.join(one.name for one in parameters if one.name != 'self')})"


def members(cls):
    own = [base for base in cls.__mro__ if base.__module__.startswith("checkers_jackaroo")]
    names = {name for base in own for name in [*vars(base), *inspect.get_annotations(base)]}
    public = sorted(name for name in names if name == "__init__" or not name.startswith("_"))
    return [described(name, getattr(cls, name, None)) for name in public]


def lines(module, prefix=""):
    for name in module.__all__:
        value = getattr(module, name)
        if inspect.ismodule(value):
            yield from lines(value, f"{name}.")
        elif inspect.isclass(value):
            yield " ".join([f"{prefix}{name}:", *members(value)])
        else:
            yield prefix + described(name, value)


def test_the_public_names_are_those_that_are_listed():
    listed = Path(__file__).with_name("names.txt").read_text().splitlines()
    assert list(lines(checkers_jackaroo)) == listed
