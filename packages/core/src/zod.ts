// What `zod` stands for in the built code of Ludus's own packages, since Node loads it as one file. It is no part of the API.
export * from 'zod';
