# A letter stuck to a number is found before anything runs.
# level: language
# needs:
# exercises: verify_end_of_number
# since: 3.9
print("unreached")
x = 12abc
