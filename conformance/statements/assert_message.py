# The message is evaluated only when the test fails.
# level: detail
# needs: assert, exceptions, builtin AssertionError
# exercises: codegen_assert
# since: 3.9
assert True, print("not reached")
try:
    assert [], ("a", 1)
except AssertionError as error:
    print(error.args)
