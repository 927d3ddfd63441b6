# An error in a handler replaces the first one.
# level: language
# needs: exceptions, builtin ZeroDivisionError
# exercises: print_exception_cause_and_context
# since: 3.9
try:
    1 // 0
except ZeroDivisionError:
    print("handler")
    None.attribute
