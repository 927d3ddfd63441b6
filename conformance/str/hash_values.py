# With a seed of zero, strings hash by SipHash-1-3 in blocks of eight bytes.
# level: detail
# needs: slices, builtin hash
# exercises: siphash13
# since: 3.11
for n in 1, 7, 8, 9, 16, 23:
    print(hash("abcdefghijklmnopqrstuvw"[:n]))
