# A bare assertion raises AssertionError with no arguments.
# level: language
# needs: assert, exceptions, builtin AssertionError
# exercises: codegen_assert
# since: 3.9
try:
    assert []
except AssertionError as e:
    print(e.args)
