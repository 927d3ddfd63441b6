print("leaf")
value = "leaf"
