# `assert` raises the built-in class, whatever the name means now.
AssertionError = KeyError
try:
    assert False
except Exception as error:
    print(type(error).__name__)
