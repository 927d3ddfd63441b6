# A bare assertion raises AssertionError with no arguments.
# level: language
# needs:
# exercises: codegen_assert
# since:
try:
    assert []
except AssertionError as e:
    print(e.args)
