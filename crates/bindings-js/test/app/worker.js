import { choose } from "checkers-jackaroo/jackaroo/bots";

onmessage = ({ data }) => postMessage(choose(data, { level: 5, seed: 1 }));
