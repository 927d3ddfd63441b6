# Automatic and explicit numbers exclude each other.
# level: language
# needs:
# exercises: autonumber_state_error
# since:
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
