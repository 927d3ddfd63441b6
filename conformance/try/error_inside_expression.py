# A half-built expression is dropped and the enclosing loop goes on.
# level: language
# needs: exceptions, builtin ZeroDivisionError
# exercises: get_exception_handler
# since: 3.9
for n in 1, 0, 2:
    try:
        print([n, (n, {n: 2 // n})])
    except ZeroDivisionError:
        print("skipped")
