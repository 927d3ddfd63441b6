# The neighbours of the ASCII letters have no case.
# level: language
# needs:
# exercises: ascii_upper_or_lower
# since:
print("@AZ[`az{".upper(), "@AZ[`az{".lower())
