# An error in a handler replaces the first one.
# level: language
# needs:
# exercises: print_exception_cause_and_context
# since:
try:
    1 // 0
except ZeroDivisionError:
    print("handler")
    None.attribute
