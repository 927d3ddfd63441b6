# The message is evaluated only when the test fails.
assert True, print("not reached")
try:
    assert [], ("a", 1)
except AssertionError as error:
    print(error.args)
