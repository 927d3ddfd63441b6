# An error in the message replaces the assertion.
# level: language
# needs:
# exercises: codegen_assert
# since:
try:
    assert 0, {}["k"]
except KeyError:
    print("KeyError")
