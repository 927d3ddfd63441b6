# A nested field cannot hold another.
# level: language
# needs: exceptions, builtin ValueError
# exercises: build_string
# since: 3.9
try:
    "{0:{1:{2}}}".format(1, 2, 3)
except ValueError:
    print("ValueError")
