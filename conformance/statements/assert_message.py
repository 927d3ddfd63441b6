# The message is evaluated only when the test fails.
# level: detail
# needs:
# exercises: codegen_assert
# since:
assert True, print("not reached")
try:
    assert [], ("a", 1)
except AssertionError as error:
    print(error.args)
