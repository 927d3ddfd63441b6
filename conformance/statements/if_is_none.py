# is None tells None from other false values.
# level: language
# needs:
# exercises: POP_JUMP_IF_NONE
# since: 3.9
for x in None, 0, "":
    if x is None:
        print("none")
    if x is not None:
        print("value")
    if not x is None:
        print("again")
