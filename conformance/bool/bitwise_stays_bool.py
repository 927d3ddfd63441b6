# &, | and ^ of two bools give a bool.
# level: language
# needs:
# exercises: bool_and
# since: 3.9
for a in False, True:
    for b in False, True:
        print(a & b, a | b, a ^ b)
