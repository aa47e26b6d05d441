project:
  output-dir: _docs

website:
  title: "fairdecouple"
  site-url: "/"
  description: "Decide whether a model may use sex, age or race, and for whom"
  repo-branch: main
  repo-url: ""
