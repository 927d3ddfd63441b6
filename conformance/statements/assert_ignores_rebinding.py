# `assert` raises the built-in class, whatever the name means now.
# level: detail
# needs:
# exercises: codegen_assert
# since:
AssertionError = KeyError
try:
    assert False
except Exception as error:
    print(type(error).__name__)
