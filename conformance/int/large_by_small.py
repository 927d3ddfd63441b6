# A large value is divided exactly by one digit.
# level: language
# needs:
# exercises: divrem1
# since:
print(10**30 // 7, -(10**30) // 7, 10**30 % 7, 10**30 % -7)
