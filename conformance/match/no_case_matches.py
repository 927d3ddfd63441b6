# A match with no fitting case does nothing.
# level: language
# needs: match
# exercises: codegen_match_inner
# since: 3.10
for x in 3, 4:
    match x:
        case 1:
            print("one")
    print("after", x)
