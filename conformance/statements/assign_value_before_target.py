# The value is evaluated before any part of the target.
# level: language
# needs:
# exercises: codegen_visit_stmt
# since:
def note(text, value):
    print(text)
    return value
note("container", {})[note("key", 1)] = note("value", 2)
