# The value is evaluated before any part of the target.
# level: language
# needs: functions
# exercises: codegen_visit_stmt
# since: 3.9
def note(text, value):
    print(text)
    return value
note("container", {})[note("key", 1)] = note("value", 2)
