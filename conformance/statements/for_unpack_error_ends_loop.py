# An item that does not fit the target ends the loop with an error.
# level: language
# needs: exceptions, builtin ValueError
# exercises: codegen_for
# since: 3.9
try:
    for a, b in (1, 2), (3,):
        print(a, b)
except ValueError:
    print("ValueError", a)
