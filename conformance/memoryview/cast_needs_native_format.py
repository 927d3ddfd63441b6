# A cast takes one native format character.
# level: detail
# needs: exceptions, builtin ValueError, builtin bytes, builtin memoryview
# exercises: get_native_fmtchar
# since: 3.9
m = memoryview(bytes(4))
print(m.cast("@H").format)
try:
    m.cast("<H")
except ValueError:
    print("ValueError")
try:
    m.cast("HH")
except ValueError:
    print("ValueError")
