# not applies to a whole comparison and binds tighter than and.
# level: language
# needs:
# exercises: inversion
# since: 3.9
print(not 1 == 2, not 0 and 0, not 1 in [2], not not 3)
