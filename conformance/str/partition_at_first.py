# partition cuts at the first match, and rpartition at the last.
# level: language
# needs:
# exercises: partition
# since: 3.9
print("a::b::c".partition("::"), "a::b::c".rpartition("::"), ":".partition(":"))
