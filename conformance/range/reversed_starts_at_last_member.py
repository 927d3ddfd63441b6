# reversed starts at the last member, not at the stop.
# level: language
# needs:
# exercises: range_reverse
# since:
print(list(reversed(range(0, 10, 4))), list(reversed(range(5, 0, -2))), list(reversed(range(0))))
