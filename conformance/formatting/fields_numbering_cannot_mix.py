# Automatic and explicit numbers exclude each other.
# level: language
# needs: exceptions, builtin ValueError
# exercises: autonumber_state_error
# since: 3.9
try:
    "{}{0}".format(1)
except ValueError:
    print("ValueError")
try:
    "{0}{}".format(1)
except ValueError:
    print("ValueError")
try:
    "{0:{}}".format(1, 2)
except ValueError:
    print("ValueError")
