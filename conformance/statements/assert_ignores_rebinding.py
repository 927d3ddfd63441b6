# `assert` raises the built-in class, whatever the name means now.
# level: detail
# needs: assert, exceptions, builtin Exception, builtin KeyError, builtin type
# exercises: codegen_assert
# since: 3.9
AssertionError = KeyError
try:
    assert False
except Exception as error:
    print(type(error).__name__)
