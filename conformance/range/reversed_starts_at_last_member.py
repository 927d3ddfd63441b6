# reversed starts at the last member, not at the stop.
# level: language
# needs: builtin list, builtin range, builtin reversed
# exercises: range_reverse
# since: 3.9
print(list(reversed(range(0, 10, 4))), list(reversed(range(5, 0, -2))), list(reversed(range(0))))
