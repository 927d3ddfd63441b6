# A tuple message is one argument.
# level: language
# needs: assert, exceptions, builtin AssertionError
# exercises: codegen_assert
# since: 3.9
try:
    assert 0, (1, 2)
except AssertionError as e:
    print(e.args)
