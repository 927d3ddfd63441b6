# Every power of two and its neighbour reads back from its text.
# level: language
# needs: floats, builtin float, builtin range, builtin str
# exercises: PyOS_double_to_string
# since: 3.9
wrong = 0
for e in range(-1074, 1023):
    for x in 2.0**e, 2.0**e * (1 + 2.0**-52):
        if float(str(x)) != x or float.fromhex(x.hex()) != x:
            wrong += 1
print(wrong)
