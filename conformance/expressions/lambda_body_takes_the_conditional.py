# A lambda's body extends over a conditional but not over a comma.
# level: language
# needs: lambda
# exercises: lambdef
# since: 3.9
f = lambda: 1 if 0 else 2
t = lambda: 3, 4
print(f(), t[1])
