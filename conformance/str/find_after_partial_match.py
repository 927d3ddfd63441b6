# A search resumes correctly after a partial match.
# level: language
# needs:
# exercises: default_find
# since: 3.9
print("aaabaaaab".find("aaaab"), "ababcababd".find("ababd"), "baaaabaaa".rfind("baaaa"))
