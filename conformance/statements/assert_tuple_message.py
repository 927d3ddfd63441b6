# A tuple message is one argument.
# level: language
# needs:
# exercises: codegen_assert
# since:
try:
    assert 0, (1, 2)
except AssertionError as e:
    print(e.args)
