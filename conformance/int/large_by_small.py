# A large value is divided exactly by one digit.
# level: language
# needs: big-ints
# exercises: divrem1
# since: 3.9
print(10**30 // 7, -(10**30) // 7, 10**30 % 7, 10**30 % -7)
