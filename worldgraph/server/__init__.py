"""`worldgraph serve`: a SPARQL endpoint, an HTTP API and a page.

The server's own process only guards, routes and watches the folders. Worlds are read by the functions in
`work`, which run in processes that can be ended.
"""
