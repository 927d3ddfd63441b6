# An undefined name fails only when it is reached.
# level: language
# needs:
# exercises: LOAD_NAME
# since: 3.9
print("before")
missing
