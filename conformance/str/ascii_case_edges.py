# The neighbours of the ASCII letters have no case.
# level: language
# needs:
# exercises: ascii_upper_or_lower
# since: 3.9
print("@AZ[`az{".upper(), "@AZ[`az{".lower())
