# An error in the message replaces the assertion.
# level: language
# needs: assert, exceptions, builtin KeyError
# exercises: codegen_assert
# since: 3.9
try:
    assert 0, {}["k"]
except KeyError:
    print("KeyError")
