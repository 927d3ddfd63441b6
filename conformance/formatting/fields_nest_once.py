# A nested field cannot hold another.
# level: language
# needs:
# exercises: build_string
# since:
try:
    "{0:{1:{2}}}".format(1, 2, 3)
except ValueError:
    print("ValueError")
