# match and case can be the subject and a capture.
# level: language
# needs: match
# exercises: match_stmt
# since: 3.10
match = [1]
match match:
    case [case]:
        print(case)
match[0] = 2
print(match)
